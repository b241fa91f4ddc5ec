package judge.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPOutputStream;
import judge.engine.model.text.Digests;
import org.jspecify.annotations.Nullable;

/**
 * HTML that many browsers ask for, compressed once. Javalin answers 304 by its tag, which is a digest, since
 * Javalin's own checksum could be the same for two scoreboards.
 */
public final class CachedResponse {
    static final String HTML = "text/html; charset=utf-8";

    private static final int WORTH_COMPRESSING = 4096;

    private final byte[] plain;
    private final String tag;
    private byte @Nullable [] compressed;

    public CachedResponse(String html) {
        this.plain = html.getBytes(UTF_8);
        this.tag = "W/\"" + Digests.of(plain).substring(0, 24) + "\"";
    }

    public void send(Context http) {
        http.header("ETag", tag).header("Cache-Control", "private, no-cache").header("Vary", "Accept-Encoding");
        if (plain.length > WORTH_COMPRESSING
                && String.valueOf(http.header("Accept-Encoding")).contains("gzip")) {
            http.header("Content-Encoding", "gzip").contentType(HTML).result(compressed());
        } else {
            http.contentType(HTML).result(plain);
        }
    }

    private synchronized byte[] compressed() {
        if (compressed == null) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (OutputStream out = new GZIPOutputStream(bytes)) {
                out.write(plain);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            compressed = bytes.toByteArray();
        }
        return compressed;
    }
}
