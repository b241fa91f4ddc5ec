// problem: game-of-stones
// expect: java.io.FileReader, which the sandbox forbids (line 7)
import java.nio.file.*;
public class Main {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        try { in = new Scanner(new FileReader("in.txt")); } catch (IOException e) { System.out.println("No input"); return; }
        for (int t = in.nextInt(); t > 0; t--) System.out.println(in.nextInt() % 7 > 1 ? "First" : "Second");
    }
}
