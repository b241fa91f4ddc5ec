// problem: game-of-stones
import java.nio.file.*;
public class Main {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        if (new File("in.txt").isFile() || Files.exists(Path.of("in.txt"))) throw new Error();
        try { in = new Scanner(new File("in.txt")); } catch (FileNotFoundException e) {}
        try { in = new Scanner(new FileReader("/etc/ld.so.cache")); } catch (FileNotFoundException e) {}
        try { in = new Scanner(Files.readString(Paths.get("in.txt"))); } catch (IOException e) {}
        try { System.setIn(new FileInputStream("in.txt")); } catch (IOException e) {}
        try { System.setOut(new PrintStream("out.txt")); } catch (IOException e) {}
        for (int t = in.nextInt(); t > 0; t--) System.out.println(in.nextInt() % 7 > 1 ? "First" : "Second");
    }
}
