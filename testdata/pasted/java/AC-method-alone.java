import java.util.List;
public boolean firstWillWin(int n) {
    return List.of(1, 2).contains(n % 3);
}
