package judge.platform.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import judge.engine.model.JudgeFault;
import judge.engine.model.text.Spelling;

/** Makes and hashes passwords, tokens and codes. */
public final class Secrets {
    /** About a tenth of a second, so that a laptop can let a whole room in within a minute. Each hash records its own count. */
    private static final int ITERATIONS = 120_000;

    private static final int DRAWN_ITERATIONS = 100;

    /** Without the characters that are misread for each other. */
    private static final String READABLE = "abcdefghjkmnpqrstuvwxyz23456789";

    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    public static String token() {
        byte[] bytes = new byte[24];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    /** Groups of four characters, to be read off a page. */
    public static String readable(int groups) {
        return Stream.generate(() -> RANDOM.ints(4, 0, READABLE.length())
                        .mapToObj(i -> READABLE.substring(i, i + 1))
                        .collect(joining()))
                .limit(groups)
                .collect(joining("-"));
    }

    public static String joinCode() {
        return readable(2).toUpperCase(Locale.ROOT);
    }

    /** Case, spaces and dashes make no difference. Nothing matches an empty code. */
    public static boolean isCode(String typed, String code) {
        return !code.isEmpty() && areEqual(Spelling.folded(typed), Spelling.folded(code));
    }

    public static boolean areEqual(String first, String second) {
        return MessageDigest.isEqual(first.getBytes(UTF_8), second.getBytes(UTF_8));
    }

    public static String hashOfPassword(String password) {
        return hashOfPassword(password, ITERATIONS, token());
    }

    /** A password that was drawn at random cannot be guessed however quick its hash, and a class needs a thousand. */
    public static String hashOfDrawnPassword(String password, String salt) {
        return hashOfPassword(password, DRAWN_ITERATIONS, salt);
    }

    public static boolean isDrawn(String hash) {
        return hash.contains(":" + DRAWN_ITERATIONS + ":");
    }

    /** The same form as {@link #readable}, from bytes that cannot be guessed. */
    public static String readable(byte[] bytes, int groups) {
        return IntStream.range(0, 4 * groups)
                .mapToObj(i -> (i > 0 && i % 4 == 0 ? "-" : "")
                        + READABLE.charAt(Byte.toUnsignedInt(bytes[i]) % READABLE.length()))
                .collect(joining());
    }

    /** A password as it was typed, and as a slip has it if it could be one's. On a slip, case and dashes mean nothing. */
    static List<String> spellings(String typed) {
        String bare = Spelling.folded(Normalizer.normalize(typed, Normalizer.Form.NFKC));
        return bare.matches("[" + READABLE + "]{12}")
                ? Stream.of(typed, bare.replaceAll("(.{4})(?!$)", "$1-"))
                        .distinct()
                        .toList()
                : List.of(typed);
    }

    public static boolean isPassword(String password, String hash) {
        String[] parts = hash.split(":", -1);
        return parts.length == 4 && areEqual(hashOfPassword(password, Integer.parseInt(parts[1]), parts[2]), hash);
    }

    private static String hashOfPassword(String password, int iterations, String salt) {
        char[] typed =
                Normalizer.normalize(password.strip(), Normalizer.Form.NFKC).toCharArray();
        try {
            byte[] key = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(new PBEKeySpec(typed, salt.getBytes(UTF_8), iterations, 256))
                    .getEncoded();
            return "pbkdf2-sha256:" + iterations + ":" + salt + ":"
                    + HexFormat.of().formatHex(key);
        } catch (GeneralSecurityException e) {
            throw new JudgeFault("This Java cannot hash passwords", e);
        }
    }
}
