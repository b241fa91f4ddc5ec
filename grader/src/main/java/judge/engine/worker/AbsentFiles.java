package judge.engine.worker;

import java.io.FileNotFoundException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * To a whole program every file is absent, so that it can fall back on the standard streams. The attempts are
 * remembered, to tell afterwards whether it could do without. A method has no such excuse, and is ended.
 */
@SuppressWarnings("DoNotCallSuggester") // Rewritten bytecode calls them, to throw.
public final class AbsentFiles {
    private static final String ABSENT = "The judge has no files";
    private final List<Attempt> attempts = new ArrayList<>();

    record Attempt(String api, boolean writing, Throwable where) {}

    AbsentFiles() {}

    public static boolean exists(String api) {
        note(api, false, new Throwable());
        return false;
    }

    public static void notFound(String api) throws FileNotFoundException {
        throw notFound(api, false);
    }

    static FileNotFoundException notFound(String api, boolean writing) {
        return note(api, writing, new FileNotFoundException(ABSENT));
    }

    public static void noSuchFile(String api) throws NoSuchFileException {
        throw note(api, false, new NoSuchFileException(ABSENT));
    }

    private static <T extends Throwable> T note(String api, boolean writing, T where) {
        Run run = Run.current();
        if (!run.isProgram) {
            throw run.end("forbidden", api, where);
        }
        synchronized (run.absentFiles) {
            run.absentFiles.attempts.add(new Attempt(api, writing, where));
        }
        return where;
    }

    /** The attempt that ended the program, or left it without its input or a place for its answer. */
    synchronized @Nullable Attempt blame(@Nullable Throwable thrown, boolean hasRead, boolean hasAnswered) {
        for (Attempt attempt : attempts) {
            boolean fatal = thrown != null
                    && (attempt.where().equals(thrown) || attempt.where().equals(thrown.getCause()));
            if (fatal || !(attempt.writing() ? hasAnswered : hasRead)) {
                return attempt;
            }
        }
        return null;
    }
}
