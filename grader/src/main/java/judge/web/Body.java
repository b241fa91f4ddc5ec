package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPOutputStream;
import judge.model.Digests;
import org.jspecify.annotations.Nullable;

/** A response that many browsers ask for: tagged by its content alone, and compressed once. */
final class Body {
    static final String HTML = "text/html; charset=utf-8";

    private static final int WORTH_COMPRESSING = 4096;

    private final String type;
    private final byte[] plain;
    private final String tag;
    private byte @Nullable [] compressed;

    Body(String type, String text) {
        this(type, text.getBytes(UTF_8));
    }

    Body(String type, byte[] plain) {
        this.type = type;
        this.plain = plain;
        this.tag = "W/\"" + Digests.of(plain).substring(0, 24) + "\"";
    }

    void send(Context http) {
        http.header("ETag", tag).header("Cache-Control", "private, no-cache").header("Vary", "Accept-Encoding");
        if (tag.equals(http.header("If-None-Match"))) {
            http.status(304).contentType(type);
        } else if (plain.length > WORTH_COMPRESSING
                && String.valueOf(http.header("Accept-Encoding")).contains("gzip")) {
            http.header("Content-Encoding", "gzip").contentType(type).result(compressed());
        } else {
            http.contentType(type).result(plain);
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
