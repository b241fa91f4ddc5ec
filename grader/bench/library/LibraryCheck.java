import java.nio.file.Path;
import judge.engine.judging.Judge;
import judge.engine.sandbox.Sandbox;

/**
 * Measures an imported library. The arguments are its folder of problems, which problems, and a check:
 *
 * <pre>
 * PROBLEMS (all | neetcode-150 | random:COUNT:SEED | 1,2,3) builds [THREADS]
 * PROBLEMS WHICH solutions CLONE EXTENSION    files that are named by a problem's number or slug
 * PROBLEMS WHICH brute-forces ARTICLES        of a clone of neetcode-gh/leetcode
 * PROBLEMS WHICH mutants
 * </pre>
 */
public final class LibraryCheck {
    private LibraryCheck() {}

    public static void main(String[] args) throws Exception {
        try (Sandbox sandbox = new Sandbox(System.getenv())) {
            Sample sample = new Sample(Judge.on(sandbox, System.err::println, 1), Path.of(args[0]), args[1]);
            switch (args[2]) {
                case "builds" -> new Builds(sample).measure(args.length > 3 ? Integer.parseInt(args[3]) : 1);
                case "solutions" -> new RightSolutions(sample).judge(Path.of(args[3]), args[4]);
                case "brute-forces" -> new BruteForces(sample).judge(Path.of(args[3]));
                case "mutants" -> sample.withEachFull(new Mutants(sample)::judge);
                default -> throw new IllegalArgumentException("There is no check " + args[2]);
            }
            System.out.println(sample.counts());
        }
    }
}
