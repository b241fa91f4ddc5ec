package judge.engine.language;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.problem.Problem;

/** What the judge needs from a programming language. */
public interface Language {
    LanguageId id();

    /** The compiler or interpreter and its version. Throws a {@link Refusal} that says how to install it, if it is missing. */
    String toolchain();

    /** The file that a learner starts from, as the sites would give it. */
    String starter(Problem problem);

    /** Starts the toolchain, for a caller that has a core to spare before it knows the source. */
    default void preload() {
        toolchain();
    }

    /** Does ahead of time what makes the next compile and run quick, for a command that judges many times. */
    default void warmUp(CompileRequest likely) {}

    /** What its functions give when they end without a return, where that is no error. */
    default Optional<String> implicitResult() {
        return Optional.empty();
    }

    /** What it can use beside its toolchain, for {@code doctor}. */
    default List<Extra> extras() {
        return List.of();
    }

    /** Something optional: where it is, or else how to get it. */
    record Extra(boolean present, String words) {}

    /** Makes a program of the sources in a folder, and leaves what it builds there. It builds nothing that is there already. */
    default Standalone standalone(Path folder) throws CompileError {
        throw new CompileError("A validator cannot be written in " + id().title() + ".", "");
    }

    /** Readies a source to run. The caller closes the program. */
    Program compile(CompileRequest request) throws CompileError;

    /** For near copies of a source that was entered in this way. The caller closes them, before the original. */
    default NearCopies nearCopies(Program original, Entry entry, List<Source> sources) {
        return new CopiesOneByOne(original, entry, sources, (copy, before) -> compile(copy));
    }

    /** Where a program uses any of these calls, classes or modules of the library, whether or not a run gets there. */
    default List<Use> uses(Program program, List<String> names) {
        throw new Refusal("The judge cannot tell what " + id().title() + " code uses.");
    }

    /**
     * A source, and what it is meant to solve.
     *
     * @param wantedClass the class to judge where several have the method; empty to let the judge choose
     */
    record CompileRequest(Source source, Problem problem, Limits limits, String wantedClass) {
        /** Where a method would do too, a main that reads nothing only tries the method out. */
        public boolean wantsProgram(boolean hasMain, boolean readsInput) {
            return hasMain && (problem.isProgram() || (readsInput && problem.textForm() != Problem.TextForm.NONE));
        }

        public CompileRequest withSource(Source other) {
            return new CompileRequest(other, problem, limits, wantedClass);
        }
    }
}
