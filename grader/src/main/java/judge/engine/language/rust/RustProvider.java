package judge.engine.language.rust;

import static judge.engine.model.Vocabulary.words;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import judge.engine.language.Language;
import judge.engine.language.LanguageProvider;
import judge.engine.language.Links;
import judge.engine.language.SourceFiles;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.Source;
import judge.engine.model.Syntax;
import judge.engine.model.Vocabulary;
import judge.engine.sandbox.Sandbox;

/** Rust, as the rest of the judge knows it. */
public final class RustProvider implements LanguageProvider {
    private static final Vocabulary VOCABULARY = new Vocabulary(
            words(
                    "if else for while loop match return break continue in as let fn move ref box type mod where i32 i64 usize f64 bool char"),
            words("pub mut const static"),
            words("use extern"),
            words("struct enum impl trait"),
            words("true false None"),
            words("max min abs sqrt any all len iter sum sort push pop get insert contains map rev collect unwrap"),
            words("<= >= == != && || += -= *= /= %= &= |= ^= << >> <<= >>= -> => :: .. ..="),
            List.of("MIN MAX", "true false", "&& ||", "any all", ".. ..="));

    private static final LanguageDescriptor DESCRIPTOR = new LanguageDescriptor(
            "Rust",
            "solution.rs",
            "rust",
            List.of("rs", "rust"),
            new Syntax("//", Optional.of("fn"), Set.of(Syntax.Feature.BLOCK_COMMENTS, Syntax.Feature.LIFETIMES)),
            VOCABULARY,
            "rust",
            new LanguageDescriptor.Pace(1, "cpp", 1),
            Set.of(LanguageDescriptor.Trait.TYPED),
            List.of("rustc"));

    @Override
    public LanguageDescriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean resembles(String text, Set<String> words) {
        return words.contains("fn")
                && Pattern.compile("(?m)^\\s*(pub )?fn \\w+[(<]").matcher(text).find();
    }

    /** A file provides its module, and needs those that it declares or reaches through {@code crate} or {@code super}. */
    @Override
    public Links links(Source file) {
        Set<String> needs = new HashSet<>(new RustOutline(file).modules());
        Pattern.compile("\\b(?:crate|super)::(\\w+)")
                .matcher(file.text())
                .results()
                .forEach(path -> needs.add(path.group(1)));
        return new Links(Set.of(moduleOf(file.fileName())), needs);
    }

    static String moduleOf(String path) {
        return SourceFiles.originalStem(path).replaceFirst("/mod$", "").replaceFirst("(?s).*/", "");
    }

    @Override
    public boolean mayBeInLibrary(String name) {
        return name.matches("(\\w+::)*\\w+");
    }

    @Override
    public boolean isDriver(Source file) {
        return new RustOutline(file).hasMain();
    }

    @Override
    public Language start(Sandbox sandbox, Consumer<String> notices) {
        return new RustLanguage(sandbox);
    }
}
