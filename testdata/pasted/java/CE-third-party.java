// expect: Line 2: com.google.common.math.IntMath is not available
import com.google.common.math.IntMath;
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        return IntMath.mod(n, 3) != 0;
    }
}
