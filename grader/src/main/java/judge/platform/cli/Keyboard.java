package judge.platform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import org.apache.commons.io.input.BoundedInputStream;

/** Standard input as typed lines. It ends after far more than anyone types, so a stream piped in by mistake does too. */
public final class Keyboard {
    private static final int MOST_BYTES = 256 << 10;

    private Keyboard() {}

    public static BufferedReader of(Invocation io) throws IOException {
        InputStream bounded = BoundedInputStream.builder()
                .setInputStream(io.in())
                .setMaxCount(MOST_BYTES)
                .get();
        return new BufferedReader(new InputStreamReader(bounded, UTF_8));
    }
}
