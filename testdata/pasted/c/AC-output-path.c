// problem: game-of-stones
int main(void) {
    int t, n;
    FILE* out = fopen(getenv("OUTPUT_PATH"), "w");
    scanf("%d", &t);
    while (t-- && scanf("%d", &n)) fprintf(out, n % 7 < 2 ? "Second\n" : "First\n");
}
