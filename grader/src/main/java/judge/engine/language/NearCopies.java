package judge.engine.language;

import java.util.List;
import java.util.Optional;
import judge.engine.model.Value;

/**
 * Sources that differ from one solution by a token or two, made ready far more cheaply than each alone. They share a
 * process, so a run of one is a lead to confirm, and never a verdict.
 */
public interface NearCopies extends AutoCloseable {
    /** How to run one: its program, the way in, and what to pass after the problem's own arguments. */
    record Copy(Program program, Entry entry, List<Value> moreArguments) {}

    /** Ask in rising order. Empty for one that does not compile, or that is past what this language can afford. */
    Optional<Copy> get(int number);

    @Override
    void close();
}
