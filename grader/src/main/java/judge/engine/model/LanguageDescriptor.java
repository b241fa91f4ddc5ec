package judge.engine.model;

import java.util.List;
import java.util.Set;

/**
 * What is known of a language without its toolchain.
 *
 * @param contestCode its id in problem packages and in CLICS
 * @param spellings its names and file extensions, in lower case
 * @param editorMode the name of its mode in the Ace editor
 * @param timeFactor its time limit where a problem states none, as a multiple of a second
 * @param boundlessIntegers whether its whole numbers never overflow
 * @param safeUnconfined whether the judge can keep a stranger's code from doing harm without bubblewrap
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
        int timeFactor,
        boolean boundlessIntegers,
        boolean safeUnconfined,
        List<String> debianPackages) {
    /** Each language has one, named as {@code judge.engine.language.python.PythonProvider} is. */
    public interface Provider {

        LanguageDescriptor descriptor();

        /** Whether a text seems to be in this language. {@code words} are those outside its comments and strings. */
        boolean resembles(String text, Set<String> words);
    }
}
