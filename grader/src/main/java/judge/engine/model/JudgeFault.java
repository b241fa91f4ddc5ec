package judge.engine.model;

import java.util.Locale;
import java.util.Objects;

/** The judge or its machine failed. It is never counted against a submission. */
public class JudgeFault extends RuntimeException {
    public JudgeFault(String message) {
        super(message);
    }

    public JudgeFault(String message, Throwable cause) {
        super(message + ": " + inWords(cause), cause);
    }

    /** Some failures give a sentence, and others only a path or nothing, beside their class's name. */
    private static String inWords(Throwable cause) {
        String said = Objects.requireNonNullElse(cause.getMessage(), "");
        String kind = cause.getClass()
                .getSimpleName()
                .replaceAll("(IO)?(Exception|Error)$", "")
                .replaceAll("(?<=[a-z])(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT);
        return cause.getCause() != null && said.equals(cause.getCause().toString())
                ? inWords(cause.getCause())
                : said.isEmpty() ? kind : kind.isEmpty() || said.contains(": ") ? said : said + " (" + kind + ")";
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
