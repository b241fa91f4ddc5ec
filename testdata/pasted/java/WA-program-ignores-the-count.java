// problem: game-of-stones
// expect: two equal answers
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        in.nextInt();
        System.out.println(in.nextInt() % 7 < 2 ? "Second" : "First");
    }
}
