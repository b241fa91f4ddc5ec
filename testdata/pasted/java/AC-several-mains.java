// problem: game-of-stones
// expect note: Judged Stones.
class Hello { public static void main(String[] args) { System.out.println("hi"); } }
class Stones {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) System.out.println(in.nextInt() % 7 > 1 ? "First" : "Second");
    }
}
