package judge.engine.language.node;

import static judge.engine.model.Vocabulary.words;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.engine.language.LanguageProvider;
import judge.engine.language.Links;
import judge.engine.language.SourceFiles;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.Source;
import judge.engine.model.Syntax;
import judge.engine.model.Vocabulary;

/** What the providers of JavaScript and TypeScript answer alike. */
public abstract class NodeProvider implements LanguageProvider {
    private static final Vocabulary VOCABULARY = new Vocabulary(
            words(
                    "if else for while do switch case return break continue new try catch throw function of in typeof yield await default with"),
            words("let const var export static async public private readonly"),
            words("import"),
            words("class interface"),
            words("true false null undefined"),
            words("max min abs sqrt floor some every length sort fill map reduce get set has push pop shift slice"),
            words("<= >= == != === !== && || ?? ++ -- += -= *= /= %= &= |= ^= << >> >>> <<= >>= => **"),
            List.of("true false", "&& ||", "some every", "=== !==", "floor ceil", "MIN_SAFE_INTEGER MAX_SAFE_INTEGER"));

    private static final Syntax SYNTAX = new Syntax(
            "//",
            Optional.of("function"),
            Set.of(
                    Syntax.Feature.BLOCK_COMMENTS,
                    Syntax.Feature.TEMPLATES,
                    Syntax.Feature.LINE_ENDS_STATEMENT,
                    Syntax.Feature.FUNCTION_VALUES));

    /** {@code spellings} start with its code and then its usual extension. */
    protected static LanguageDescriptor described(String title, List<String> spellings) {
        return new LanguageDescriptor(
                title,
                "solution." + spellings.get(1),
                spellings.get(0),
                spellings,
                SYNTAX,
                VOCABULARY,
                spellings.get(0),
                new LanguageDescriptor.Pace(2, "java", 2),
                Set.of(),
                List.of("nodejs"));
    }

    protected static boolean isScript(String text, Set<String> words) {
        return Collections.disjoint(words, List.of("def", "fn", "func", "int", "auto"))
                && Pattern.compile(
                                "(?m)^\\s*(export )?function \\w+\\(|= *function *\\(|^\\s*(const|let) \\w+(: .*)? = ")
                        .matcher(text)
                        .find();
    }

    protected static boolean hasTypes(String text) {
        return Pattern.compile("[\\w)]: (number|string|boolean|void|\\w+Node)\\b")
                .matcher(text.replaceAll("(?s)/\\*.*?\\*/|//[^\n]*", ""))
                .find();
    }

    /** A file provides its module, and needs those that it names by a relative path. */
    @Override
    public Links links(Source file) {
        Set<String> needs = new ScriptOutline(file)
                .imports().stream()
                        .map(ScriptOutline::unquoted)
                        .filter(path -> path.startsWith("."))
                        .map(path -> moduleOf(path.replaceFirst("^[./]+", "")))
                        .collect(Collectors.toSet());
        return new Links(Set.of(moduleOf(file.fileName())), needs);
    }

    static String moduleOf(String path) {
        return SourceFiles.originalStem(path).replaceFirst("/index$", "").replaceFirst("(?s).*/", "");
    }

    @Override
    public boolean mayBeInLibrary(String name) {
        return name.matches("[\\w.@/-]+");
    }

    @Override
    public boolean isDriver(Source file) {
        return moduleOf(file.fileName()).equals("main");
    }
}
