import java.awt.List;
import javafx.util.Pair;
import org.junit.Test;
// Saved from C:\users\me\judge
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        List<Pair<Integer, Integer>> pairs = List.of(new Pair<>(n, 3));
        return n % pairs.get(0).getValue() != 0;
    }
}
