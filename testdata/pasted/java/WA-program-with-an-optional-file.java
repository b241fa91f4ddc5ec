// problem: game-of-stones
import java.nio.file.*;
public class Main {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        try { in = new Scanner(new File("in.txt")); } catch (IOException e) {}
        for (int t = in.nextInt(); t > 0; t--) System.out.println(in.nextInt() % 2 > 0 ? "First" : "Second");
    }
}
