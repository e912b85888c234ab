<desc/>
