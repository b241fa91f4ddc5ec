package judge.marking.findings;

import java.util.List;
import judge.engine.model.Source;
import judge.engine.problem.Problem;

/** Where marking gets the finding for a source. One that is not to be had is a judge error. */
public interface Findings {
    /** Something for the teacher alone, and whether a person must decide the mark because of it. */
    record Query(String text, boolean holds) {}

    Finding examine(Problem problem, Source source);

    /** Where each student has a game of their own. Ask once all of that student's work has been examined. */
    default List<Query> queries(String problem, Finding counted) {
        return List.of();
    }
}
