package judge.engine.model;

import java.util.List;
import java.util.Set;

/**
 * A language's words and signs, for comparing sources and for trying small fixes.
 *
 * @param keywords those that shape a program; similarity counts any other word as a mere name
 * @param modifiers those that can be added or dropped to disguise a copy
 * @param importWords those that begin a statement which only names other code
 * @param typeWords those that begin the declaration of a class
 * @param libraryNames its common calls, which a copier cannot rename
 * @param operators those of more than one character
 * @param opposites pairs that are easily written for each other, each with a space between
 */
public record Vocabulary(
        Set<String> keywords,
        Set<String> modifiers,
        Set<String> importWords,
        Set<String> typeWords,
        Set<String> literals,
        Set<String> libraryNames,
        Set<String> operators,
        List<String> opposites) {
    public static Set<String> words(String withSpacesBetween) {
        return Set.of(withSpacesBetween.split(" "));
    }

    public boolean isReserved(String word) {
        return keywords.contains(word)
                || modifiers.contains(word)
                || importWords.contains(word)
                || typeWords.contains(word);
    }
}
