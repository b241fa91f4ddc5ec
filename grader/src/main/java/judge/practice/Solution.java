package judge.practice;

import judge.engine.judging.Author;
import judge.engine.judging.Background;
import judge.engine.judging.Judge;
import judge.engine.judging.Trial;
import judge.engine.model.Source;
import judge.engine.problem.Problem;

/**
 * A source, the problem that it is for, and whose it is.
 *
 * @param wantedClass the class to judge where several have the method; empty to let the judge choose
 */
public record Solution(Problem problem, Source source, String wantedClass, Author author) {
    Trial open(Judge judge) {
        return judge.open(problem, source, wantedClass, author);
    }

    /** Taking a sandbox down takes a while, and no result need wait for it. Closing the sandbox finishes what this has not. */
    static void cleanUp(Runnable closing) {
        Background.start("clean-up", closing);
    }
}
