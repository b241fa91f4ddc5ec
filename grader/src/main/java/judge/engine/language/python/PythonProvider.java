package judge.engine.language.python;

import static judge.engine.model.Vocabulary.words;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import judge.engine.language.Language;
import judge.engine.language.LanguageProvider;
import judge.engine.language.Lexer;
import judge.engine.language.Links;
import judge.engine.language.SourceFiles;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.Source;
import judge.engine.model.Syntax;
import judge.engine.model.Vocabulary;
import judge.engine.sandbox.Sandbox;

/** Python, as the rest of the judge knows it. */
public final class PythonProvider implements LanguageProvider {
    private static final Vocabulary VOCABULARY = new Vocabulary(
            words(
                    "if else elif for while case return break continue try except def lambda in not and or is with yield int bool print"),
            Set.of(),
            words("import from"),
            words("class"),
            words("True False None"),
            words("max min abs sqrt isqrt sum any all len range sort sorted put get count append add"),
            words("<= >= == != ++ -- += -= *= /= %= &= |= ^= << >> <<= >>= -> :: // **"),
            List.of("True False", "and or", "any all"));
    private static final LanguageDescriptor DESCRIPTOR = new LanguageDescriptor(
            "Python",
            "solution.py",
            "python3",
            List.of("py", "python", "python3", "py3"),
            new Syntax(
                    "#",
                    Optional.of("def"),
                    Set.of(
                            Syntax.Feature.TRIPLE_QUOTES,
                            Syntax.Feature.LINE_ENDS_STATEMENT,
                            Syntax.Feature.INDENTED_BLOCKS)),
            VOCABULARY,
            "python",
            new LanguageDescriptor.Pace(4, "python", 1),
            Set.of(LanguageDescriptor.Trait.BOUNDLESS_INTEGERS, LanguageDescriptor.Trait.BASIC),
            List.of("python3"));

    @Override
    public LanguageDescriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean resembles(String text, Set<String> words) {
        return words.contains("def");
    }

    /** A file provides its module, and may need any word of its import statements. */
    @Override
    public Links links(Source file) {
        Set<String> needs = new HashSet<>();
        int importLine = 0;
        boolean bracketed = false;
        for (Lexer.Token token : Lexer.tokens(file)) {
            importLine = token.is("import") || token.is("from") ? token.line() : importLine;
            if (token.line() == importLine || bracketed) {
                bracketed = token.is("(") || (bracketed && !token.is(")"));
                needs.add(token.text());
            }
        }
        String module = moduleOf(file.fileName());
        return new Links(Set.of(module.substring(module.lastIndexOf('.') + 1)), needs);
    }

    /** The dotted name of the module at a path. */
    static String moduleOf(String path) {
        return SourceFiles.originalStem(path).replaceFirst("/__init__$", "").replace('/', '.');
    }

    @Override
    public boolean isDriver(Source file) {
        // The second is the name that packages had before 2025.
        return file.fileName().matches("__main__\\.py|main\\.py");
    }

    @Override
    public Language start(Sandbox sandbox, Consumer<String> notices) {
        return new PythonLanguage(sandbox);
    }
}
