import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
public class CoinsTest {
    @Test void four() { org.junit.Assert.assertTrue(new Solution().firstWillWin(4)); }
//leetcode submit region begin(Prohibit modification and deletion)
class Solution { public boolean firstWillWin(int n) { return new AtomicInteger(n).get() % 3 != 0; } }
//leetcode submit region end(Prohibit modification and deletion)
}
