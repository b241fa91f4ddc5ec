package judge.kit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a problem's {@code Checker.java} implements, where an input has several right answers. */
public interface Checker {
    /** Returns null to accept, or else why the answer is wrong. Values are Long, Double, Boolean, String and List. */
    @Nullable
    String check(List<?> arguments, Object expected, Object actual);
}
