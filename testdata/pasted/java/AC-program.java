// problem: chessboard-game
public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new InputStreamReader(new FileInputStream(FileDescriptor.in)));
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out));
        new Thread(null, () -> {
            try {
                in.nextToken();
                for (int t = (int) in.nval; t > 0; t--) {
                    in.nextToken();
                    int x = (int) in.nval;
                    in.nextToken();
                    out.println((x - 1) % 4 < 2 && (in.nval - 1) % 4 < 2 ? "Second" : "First");
                }
                out.close();
                System.exit(0);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }, "", 1 << 26).start();
    }
}
