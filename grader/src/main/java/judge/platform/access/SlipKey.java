package judge.platform.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.JudgeFault;
import judge.platform.store.Secrets;
import org.jspecify.annotations.Nullable;

/**
 * Draws the passwords of slips from a key that is kept outside the database. The database then holds hashes
 * alone, and yet a slip can be printed again. Without the key, passwords still work.
 */
public final class SlipKey {
    private static final int FORMAT_VERSION = 1;
    private static final String MAC = "HmacSHA256";

    private final Path file;
    private byte @Nullable [] key;

    private record Note(int formatVersion, String key) {}

    public SlipKey(Path home) {
        this.file = home.resolve("slips.json");
    }

    /** The hash of a new password. */
    public String draw() {
        String salt = Secrets.token();
        return Secrets.hashOfDrawnPassword(password(salt), salt);
    }

    /** Empty if it was not drawn from this key. */
    public Optional<String> passwordOf(String hash) {
        String[] parts = hash.split(":", -1);
        return parts.length == 4 && Secrets.isDrawn(hash)
                ? Optional.of(password(parts[2])).filter(password -> Secrets.isPassword(password, hash))
                : Optional.empty();
    }

    private String password(String salt) {
        try {
            Mac mac = Mac.getInstance(MAC);
            mac.init(new SecretKeySpec(key(), MAC));
            return Secrets.readable(mac.doFinal(salt.getBytes(UTF_8)), 3);
        } catch (GeneralSecurityException e) {
            throw new JudgeFault("This Java cannot draw passwords", e);
        }
    }

    private synchronized byte[] key() {
        if (key == null) {
            if (!Files.exists(file) || TextFiles.read(file).isBlank()) {
                TextFiles.writePrivate(file, JsonText.of(new Note(FORMAT_VERSION, Secrets.token())) + "\n");
            }
            key = Json.read(file).ofFormat(FORMAT_VERSION).get("key").text().getBytes(UTF_8);
        }
        return key;
    }
}
