package judge.engine.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "LINUX,.local/share/judge,.cache/judge",
        "MAC,Library/Application Support/judge,Library/Caches/judge",
        "WINDOWS,Local/judge,Local/judge/cache"
    })
    void dataGoesWhereTheSystemKeepsItUnlessItIsInTheOldPlace(Platform platform, String data, String cache)
            throws IOException {
        var environment = Map.of(
                "HOME", home.toString(), "LOCALAPPDATA", home.resolve("Local").toString());
        assertThat(platform.dataFolder(environment)).isEqualTo(home.resolve(data));
        assertThat(platform.cacheFolder(environment)).isEqualTo(home.resolve(cache));
        Path old = Files.createDirectories(home.resolve(".local/share/judge"));
        assertThat(platform.dataFolder(environment)).isEqualTo(old);
    }
}
