//! The platform-specific metadata that a replaced file must keep.

use std::fs::{File, Metadata};
use std::io;

/// Copies the owner, the permissions and the extended attributes, which include ACLs.
pub fn copy_metadata(original: &File, copy: &File) -> io::Result<()> {
    let metadata = original.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};

        use xattr::FileExt;

        fchown(copy, Some(metadata.uid()), Some(metadata.gid()))?;
        // Listing fails on a file system without extended attributes.
        for name in original.list_xattr().into_iter().flatten() {
            copy.set_xattr(&name, &original.get_xattr(&name)?.unwrap_or_default())?;
        }
    }
    copy.set_permissions(metadata.permissions())
}

/// Returns the device and inode numbers of a file that has more than one hard link.
#[cfg(unix)]
pub fn get_hard_link_id(metadata: &Metadata) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    (metadata.nlink() > 1).then(|| (metadata.dev(), metadata.ino()))
}

#[cfg(not(unix))]
pub fn get_hard_link_id(_: &Metadata) -> Option<(u64, u64)> {
    None
}
