package judge.platform.web;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import judge.engine.files.CsvTable;
import judge.engine.files.TextFiles;
import judge.engine.model.Declined;
import judge.engine.model.JudgeFault;
import judge.engine.model.Notation;
import judge.engine.model.text.TypedText;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.PrivateFiles;
import judge.platform.store.Secrets;
import org.apache.commons.io.IOUtils;

/** Large request bodies. Each goes to a file first, so that a slow sender takes up no memory. */
public record Uploads(Path folder) {
    /** Many senders read no answer until they have sent everything, and would see only a broken connection. */
    private static final long MOST_SKIPPED = 128 << 20;

    /** Of what a killed server was receiving, none of which it had acknowledged. */
    public void clear() {
        Folders.delete(folder);
    }

    /** What the sender calls the file. */
    public static String name(RequestContext call, String otherwise) {
        return call.query("name").isBlank() ? otherwise : TypedText.line(call.query("name"), "The file's name", 300);
    }

    /** The file is there while {@code use} runs. A body that states a length past the limit is never stored. */
    public <T> T receive(RequestContext call, long largest, String complaint, Function<Path, T> use) {
        long stated = call.http.req().getContentLengthLong();
        if (stated > largest) {
            if (stated <= MOST_SKIPPED && call.http.header("Expect") == null) {
                skip(call);
            }
            throw Declined.tooLarge(complaint);
        }
        Path file = folder.resolve(Secrets.token());
        try {
            try (OutputStream out = Channels.newOutputStream(PrivateFiles.open(file))) {
                if (IOUtils.copyLarge(call.http.req().getInputStream(), out, 0, largest + 1) > largest) {
                    throw Declined.tooLarge(complaint);
                }
            } catch (IOException e) {
                throw new JudgeFault(
                        TextFiles.isDiskFull(e)
                                ? "The disk of the judge's home is full, so nothing was stored. Tell the host, and send it again once there is space."
                                : "The upload was cut short, so nothing was stored. Send it again.");
            }
            return use.apply(file);
        } finally {
            Folders.delete(file);
        }
    }

    /** A folder that does not exist yet, and goes with the rest if the server is killed. */
    public Path scratch() {
        return folder.resolve(Secrets.token());
    }

    private static void skip(RequestContext call) {
        try {
            IOUtils.consume(call.http.req().getInputStream());
        } catch (IOException gaveUp) { // It is refused all the same.
        }
    }

    /** A gradebook, a roster or an assignment file. */
    public byte[] small(RequestContext call) {
        return receive(
                call,
                CsvTable.LARGEST,
                "The file is over " + Notation.size(CsvTable.LARGEST)
                        + ". Check that it is the right one, and keep only what is needed.",
                Uploads::bytes);
    }

    public static byte[] bytes(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new JudgeFault("Cannot read the upload again: " + TextFiles.reason(e), e);
        }
    }
}
