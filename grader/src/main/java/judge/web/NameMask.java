package judge.web;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.model.LanguageId;
import judge.usecase.course.Coursework;
import judge.usecase.course.Sheet;
import org.jspecify.annotations.Nullable;

/** Takes a student's name and ids out of what a marker reads, while names are hidden. It guards against bias, not against a search. */
public final class NameMask {
    public static final NameMask NONE = new NameMask(null);

    /** A word, so that masked code still compiles. */
    private static final String MASK = "anon";

    private final @Nullable Pattern names;

    private NameMask(@Nullable Pattern names) {
        this.names = names;
    }

    public static NameMask of(Coursework work, Sheet sheet) {
        if (!work.setup().anonymous()) {
            return NONE;
        }
        String words = Stream.of(
                        Stream.of(sheet.mark().name(), sheet.mark().id()),
                        sheet.mark().rows().stream()
                                .flatMap(row -> Stream.concat(Stream.of(row.name()), row.ids().stream())),
                        sheet.members().stream().flatMap(member -> Stream.of(member.name(), member.login())))
                .flatMap(texts -> texts)
                .flatMap(text -> Stream.of(text.split("[\\s,]+")))
                .filter(word -> word.length() > 1)
                .distinct()
                .sorted(Comparator.comparingInt(word -> -word.length()))
                .map(Pattern::quote)
                .collect(joining("|"));
        return words.isEmpty()
                ? NONE
                : new NameMask(Pattern.compile("(?iu)(?<![\\p{IsLatin}\\d])(" + words + ")+(?![\\p{IsLatin}\\d])"));
    }

    public String text(String text) {
        return names == null ? text : names.matcher(text).replaceAll(MASK);
    }

    /** In comments and the package alone, since a student may be called Max. */
    public String code(String text, LanguageId language) {
        return names == null
                ? text
                : Pattern.compile("(?m)(^\\s*(/?\\*|package |\"\"\")|"
                                + Pattern.quote(language.descriptor().syntax().lineComment()) + "|__author__).*")
                        .matcher(text)
                        .replaceAll(comment -> Matcher.quoteReplacement(text(comment.group())));
    }
}
