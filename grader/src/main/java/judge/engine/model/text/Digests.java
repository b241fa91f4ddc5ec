package judge.engine.model.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import judge.engine.model.JudgeFault;

/** SHA-256, in hexadecimal. */
public final class Digests {
    private Digests() {}

    public static String of(String... parts) {
        return of(String.join("\0", parts).getBytes(UTF_8));
    }

    public static String of(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new JudgeFault("This Java has no SHA-256", e);
        }
    }
}
