package judge.engine.diagnosis;

import judge.engine.judging.Judge;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Reference;
import judge.engine.problem.Problem;
import org.jspecify.annotations.Nullable;

/** A problem's reference and its own code, each started when it is first needed. For one thread at a time. */
public final class ProblemTools implements AutoCloseable {
    private final Judge judge;
    private final Problem problem;
    private final ProblemCode code;
    private @Nullable Reference reference;

    public ProblemTools(Judge judge, Problem problem) {
        this.judge = judge;
        this.problem = problem;
        this.code = judge.code(problem);
    }

    public ProblemCode code() {
        return code;
    }

    public Reference reference() {
        if (reference == null) {
            reference = judge.reference(problem);
        }
        return reference;
    }

    @Override
    public void close() {
        code.close();
        if (reference != null) {
            reference.close();
        }
    }
}
