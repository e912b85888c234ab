/* Counts the calls. */
int calls = 0;
static int limit = 10;

void count() {
    calls = calls + 1;
}

// The product of 1 to n.
int factorial(int n) {
    int one = 1;
    count();
    if (n < 2) return one;
    return n * factorial(n - 1);
}
