package judge.engine.language.go;

import static judge.engine.model.Vocabulary.words;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import judge.engine.language.Language;
import judge.engine.language.LanguageProvider;
import judge.engine.language.Lexer;
import judge.engine.language.Links;
import judge.engine.language.toolchain.Declaration;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.Source;
import judge.engine.model.Syntax;
import judge.engine.model.Vocabulary;
import judge.engine.sandbox.Sandbox;

/** Go, as the rest of the judge knows it. */
public final class GoProvider implements LanguageProvider {
    private static final Vocabulary VOCABULARY = new Vocabulary(
            words(
                    "if else for range switch case default select return break continue goto defer go func map chan int int64 float64 byte bool string"),
            words("var const"),
            words("package import"),
            words("type"),
            words("true false nil"),
            words("max min len make append copy delete Abs Sqrt Ints Slice Sort Push Pop"),
            words("<= >= == != && || ++ -- += -= *= /= %= &= |= ^= << >> <<= >>= := <- &^"),
            List.of("MinInt MaxInt", "MinInt32 MaxInt32", "true false", "&& ||"));

    private static final LanguageDescriptor DESCRIPTOR = new LanguageDescriptor(
            "Go",
            "solution.go",
            "go",
            List.of("go", "golang"),
            new Syntax(
                    "//",
                    Optional.of("func"),
                    Set.of(
                            Syntax.Feature.BLOCK_COMMENTS,
                            Syntax.Feature.RAW_BACKTICKS,
                            Syntax.Feature.LINE_ENDS_STATEMENT)),
            VOCABULARY,
            "golang",
            new LanguageDescriptor.Pace(1, "java", 1),
            Set.of(LanguageDescriptor.Trait.TYPED),
            List.of("golang-go"));

    @Override
    public LanguageDescriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean resembles(String text, Set<String> words) {
        return words.contains("func")
                && Pattern.compile("(?m)^\\s*func (\\w+\\(|\\(\\w+ )")
                        .matcher(text)
                        .find();
    }

    /** A file provides its top-level names and its methods, and may need any other word. */
    @Override
    public Links links(Source file) {
        GoFile read = new GoFile(file);
        Set<String> provides = new HashSet<>(read.names());
        Set<String> needs = new HashSet<>(Lexer.words(file));
        for (Declaration function : read.functions()) {
            provides.addAll(function.owner().isEmpty() ? Set.of() : Set.of(function.owner() + "." + function.name()));
        }
        // A method may be declared apart from its type, so each type is paired with each word that could be one.
        for (String name : read.names()) {
            Lexer.words(file).forEach(word -> needs.add(name + "." + word));
        }
        needs.removeAll(provides);
        return new Links(provides, needs);
    }

    @Override
    public boolean mayBeInLibrary(String name) {
        return name.matches("[\\w./]+");
    }

    @Override
    public boolean isDriver(Source file) {
        return new GoFile(file).names().contains("main");
    }

    @Override
    public Language start(Sandbox sandbox, Consumer<String> notices) {
        return new GoLanguage(sandbox, notices);
    }
}
