package judge.usecase;

import judge.judging.Author;
import judge.judging.Judge;
import judge.judging.Trial;
import judge.model.Source;
import judge.problem.Problem;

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
        Thread cleaner = new Thread(closing, "clean-up");
        cleaner.setDaemon(true);
        cleaner.start();
    }
}
