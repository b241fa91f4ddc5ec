// problem: game-of-stones
public class Main {
    public static void main(String[] args) throws IOException {
        new PrintWriter(System.getenv("OUTPUT_PATH") + ".more").println(System.in.read());
    }
}
