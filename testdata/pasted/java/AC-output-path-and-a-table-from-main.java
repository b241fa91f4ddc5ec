// problem: game-of-stones
// expect printed: table ready
public class Solution {
    static boolean[] wins = new boolean[101];
    static String gameOfStones(int n) { return wins[n] ? "First" : "Second"; }
    public static void main(String[] args) throws IOException {
        for (int i = 0; i <= 100; i++) wins[i] = i % 7 >= 2;
        System.out.println("table ready");
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter writer = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
        for (int t = Integer.parseInt(reader.readLine().trim()); t > 0; t--) {
            writer.write(gameOfStones(Integer.parseInt(reader.readLine().trim())));
            writer.newLine();
        }
        writer.close();
    }
}
