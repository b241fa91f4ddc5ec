package judge.engine.model;

import java.util.List;
import java.util.Set;

/**
 * What is known of a language without its toolchain.
 *
 * @param contestCode its id in problem packages and in CLICS
 * @param spellings its names and file extensions, in lower case
 * @param editorMode the name of its mode in the Ace editor
 * @param debianPackages what it needs beside a JDK
 */
public record LanguageDescriptor(
        String title,
        String starterFile,
        String contestCode,
        List<String> spellings,
        Syntax syntax,
        Vocabulary vocabulary,
        String editorMode,
        Pace pace,
        Set<Trait> traits,
        List<String> debianPackages) {
    /**
     * How its time limits follow from what a problem states.
     *
     * @param usualSeconds its limit where a problem states none
     * @param peer the code of a basic language. Where a problem states a limit for that one only, this one's is {@code factor} times as long
     */
    public record Pace(int usualSeconds, String peer, int factor) {}

    public enum Trait {
        /** A function's head states its types, and they are checked. */
        TYPED,
        /** Its whole numbers never overflow. */
        BOUNDLESS_INTEGERS,
        /** The judge can keep a stranger's code from doing harm without bubblewrap. */
        SAFE_UNCONFINED,
        /** A header beside its sources is one of them. */
        USES_HEADERS,
        /** Every set-up is expected to have it. The library's cases come from solutions in these alone, and so are the same on every machine. */
        BASIC
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public boolean safeUnconfined() {
        return is(Trait.SAFE_UNCONFINED);
    }

    /** Each language has one, named as {@code judge.engine.language.python.PythonProvider} is. */
    public interface Provider {

        LanguageDescriptor descriptor();

        /** Whether a text seems to be in this language. {@code words} are those outside its comments and strings. */
        boolean resembles(String text, Set<String> words);
    }
}
