import java.util.Scanner;
public class Halves {
    public static void main(String[] args) {
        for (Scanner in = new Scanner(System.in); in.hasNextInt(); ) System.out.println("half " + in.nextInt() / 2.0);
    }
}
