package judge.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import judge.model.Refusal;
import judge.sandbox.Platform;
import org.apache.commons.io.input.BoundedInputStream;

/** One command's streams, and the folder that it was typed in. */
public record Invocation(InputStream in, Terminal out, Terminal err, Path workingFolder) {
    private static final int MOST_TYPED_BYTES = 256 << 10;

    /** A path that the user typed. */
    public Path path(String typed) {
        return resolve(workingFolder, typed);
    }

    public static Path resolve(Path workingFolder, String typed) {
        try {
            return workingFolder.resolve(typed);
        } catch (InvalidPathException e) {
            throw new Refusal(
                    "'" + typed
                            + "' is not a path on this system. "
                            + (Platform.current() == Platform.WINDOWS
                                    ? "A name cannot hold any of < > : \" | ? *"
                                    : "If it has accents or other scripts, set LC_ALL=C.UTF-8."),
                    e);
        }
    }

    public void notice(String text) {
        err.status("");
        err.line(Terminal.Ink.DIM, text);
    }

    /** Standard input as typed lines. It ends after far more than anyone types, so a stream piped in by mistake does too. */
    public BufferedReader keyboard() throws IOException {
        return new BufferedReader(new InputStreamReader(
                BoundedInputStream.builder()
                        .setInputStream(in)
                        .setMaxCount(MOST_TYPED_BYTES)
                        .get(),
                UTF_8));
    }
}
