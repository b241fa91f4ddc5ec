package judge.marking.lms;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;

/** Reads the English dates that the systems write. */
final class LmsDates {
    private LmsDates() {}

    static Optional<LocalDateTime> parse(String text, String... patterns) {
        for (String pattern : patterns) {
            try {
                return Optional.of(LocalDateTime.parse(
                        text.replace('\u202F', ' '),
                        new DateTimeFormatterBuilder()
                                .parseCaseInsensitive()
                                .appendPattern(pattern)
                                .toFormatter(Locale.US)));
            } catch (DateTimeParseException otherForm) {
                // The next pattern may fit.
            }
        }
        return Optional.empty();
    }
}
