// The same, as a program that writes to OUTPUT_PATH.
public class Main {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        try (Writer out = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")))) {
            for (int t = in.nextInt(); t > 0; t--) {
                out.write(in.nextInt() % 7 < 2 ? "Second\n" : "First\n");
            }
        }
    }
}
