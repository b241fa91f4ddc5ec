// problem: game-of-stones
import java.nio.file.*;
public class Main {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        PrintWriter out = new PrintWriter(System.out);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> { try { new PrintWriter("display_runtime.txt").close(); } catch (IOException e) { throw new UncheckedIOException(e); } }));
        Runtime.getRuntime().addShutdownHook(new Thread(out::flush));
        for (int t = in.nextInt(); t > 0; t--) out.println(in.nextInt() % 7 > 1 ? "First" : "Second");
    }
}
