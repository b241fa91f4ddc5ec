package judge.platform.cli;

import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Platform;

/** One command's streams, and the folder that it was typed in. */
public record Invocation(InputStream in, Terminal out, Terminal err, Path workingFolder) {
    /** A path that the user typed. */
    public Path path(String typed) {
        return resolve(workingFolder, typed);
    }

    public static Path resolve(Path workingFolder, String typed) {
        try {
            return workingFolder.resolve(typed);
        } catch (InvalidPathException e) {
            String advice = Platform.current() == Platform.WINDOWS
                    ? "A name cannot hold any of < > : \" | ? *"
                    : "If it has accents or other scripts, set LC_ALL=C.UTF-8.";
            throw new Refusal("'" + typed + "' is not a path on this system. " + advice, e);
        }
    }

    public void notice(String text) {
        err.status("");
        err.line(Terminal.Ink.DIM, text);
    }
}
