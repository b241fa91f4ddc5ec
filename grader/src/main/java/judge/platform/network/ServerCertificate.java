package judge.platform.network;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.cert.CertificateEncodingException;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import judge.engine.files.TextFiles;
import judge.engine.model.JudgeFault;
import judge.engine.model.Refusal;
import judge.engine.model.text.Digests;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.ExtendedKeyUsage;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.bouncycastle.openssl.jcajce.JcaPKCS8Generator;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.util.IPAddress;

/** What a server proves itself with: its certificate, those that vouch for it, and its key. */
public record ServerCertificate(List<X509Certificate> chain, PrivateKey key) {
    /** The longest that Apple's systems take. */
    private static final Duration LIFE = Duration.ofDays(825);

    /** Both files are PEM, and may be the same one. */
    public static ServerCertificate read(Path certificateFile, Path keyFile) {
        List<X509Certificate> chain = new ArrayList<>();
        try {
            for (Object part : partsOf(certificateFile)) {
                if (part instanceof X509CertificateHolder holder) {
                    chain.add(new JcaX509CertificateConverter().getCertificate(holder));
                }
            }
        } catch (GeneralSecurityException e) {
            throw new Refusal(certificateFile + " has a damaged certificate. Get a new copy of it.", e);
        }
        if (chain.isEmpty()) {
            throw new Refusal(
                    certificateFile + " holds no certificate. Name the PEM file that has the line BEGIN CERTIFICATE.");
        }
        PrivateKeyInfo key = partsOf(keyFile).stream()
                .map(part -> part instanceof PEMKeyPair pair ? pair.getPrivateKeyInfo() : part)
                .filter(PrivateKeyInfo.class::isInstance)
                .map(PrivateKeyInfo.class::cast)
                .findFirst()
                .orElseThrow(
                        () -> new Refusal(
                                keyFile
                                        + " holds no private key, or one with a passphrase. Name a PEM file with the key as it is; 'openssl pkey' takes a passphrase off."));
        return new ServerCertificate(
                chain,
                keyOf(chain.get(0), key)
                        .orElseThrow(() -> new Refusal(keyFile + " is not the key of the first certificate in "
                                + certificateFile + ". Name the two that were made together.")));
    }

    private static List<Object> partsOf(Path file) {
        try (PEMParser parser = new PEMParser(new StringReader(TextFiles.read(file)))) {
            List<Object> parts = new ArrayList<>();
            for (Object part = parser.readObject(); part != null; part = parser.readObject()) {
                parts.add(part);
            }
            return parts;
        } catch (IOException | IllegalArgumentException | IllegalStateException e) {
            throw new Refusal(file + " is damaged, or is not in the PEM format. Get a new copy of it.", e);
        }
    }

    /** Empty unless what it signs passes for the certificate's. */
    private static Optional<PrivateKey> keyOf(X509Certificate certificate, PrivateKeyInfo stored) {
        String kind = certificate.getPublicKey().getAlgorithm();
        try {
            PrivateKey key = KeyFactory.getInstance(kind).generatePrivate(new PKCS8EncodedKeySpec(stored.getEncoded()));
            Signature trial = Signature.getInstance(
                    Map.of("RSA", "SHA256withRSA", "EC", "SHA256withECDSA").getOrDefault(kind, kind));
            trial.initSign(key);
            trial.update(certificate.getEncoded());
            byte[] signed = trial.sign();
            trial.initVerify(certificate.getPublicKey());
            trial.update(certificate.getEncoded());
            return trial.verify(signed) ? Optional.of(key) : Optional.empty();
        } catch (GeneralSecurityException | IOException ofAnotherKind) {
            return Optional.empty();
        }
    }

    /** The judge's own, which is made when the file is missing or has run out. {@code hosts} are names and IP addresses. */
    public static ServerCertificate keptIn(Path file, Collection<String> hosts, Instant now) {
        try {
            if (!Files.exists(file) || read(file, file).hasRunOut(now)) {
                TextFiles.writePrivate(file, selfSigned(hosts, now));
            }
            return read(file, file);
        } catch (Refusal e) {
            throw Files.exists(file)
                    ? new Refusal(file + " is damaged. Delete it, and the judge makes a new one.", e)
                    : e;
        }
    }

    @SuppressWarnings("JavaUtilDate") // The library's.
    private static String selfSigned(Collection<String> hosts, Instant now) {
        StringWriter text = new StringWriter();
        try (JcaPEMWriter out = new JcaPEMWriter(text)) {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(256);
            KeyPair pair = generator.generateKeyPair();
            X500Name name = new X500Name("CN=judge");
            // Another machine's clock may be behind.
            Instant from = now.minus(Duration.ofDays(2));
            out.writeObject(new JcaX509v3CertificateBuilder(
                            name,
                            new BigInteger(120, new SecureRandom()),
                            Date.from(from),
                            Date.from(from.plus(LIFE)),
                            name,
                            pair.getPublic())
                    .addExtension(
                            Extension.subjectAlternativeName,
                            false,
                            new GeneralNames(hosts.stream()
                                    .map(host -> new GeneralName(
                                            IPAddress.isValid(host) ? GeneralName.iPAddress : GeneralName.dNSName,
                                            host))
                                    .toArray(GeneralName[]::new)))
                    .addExtension(
                            Extension.extendedKeyUsage, false, new ExtendedKeyUsage(KeyPurposeId.id_kp_serverAuth))
                    .build(new JcaContentSignerBuilder("SHA256withECDSA").build(pair.getPrivate())));
            out.writeObject(new JcaPKCS8Generator(pair.getPrivate(), null));
        } catch (GeneralSecurityException | OperatorCreationException | IOException e) {
            throw new JudgeFault("This Java cannot make a certificate", e);
        }
        return text.toString();
    }

    public boolean hasRunOut(Instant now) {
        return chain.get(0).getNotAfter().toInstant().isBefore(now);
    }

    boolean isSelfSigned() {
        return chain.get(0).getSubjectX500Principal().equals(chain.get(0).getIssuerX500Principal());
    }

    public String fingerprint() {
        return fingerprintOf(chain.get(0));
    }

    /** SHA-256, as OpenSSL prints it. */
    public static String fingerprintOf(X509Certificate certificate) {
        try {
            return Digests.of(certificate.getEncoded()).toUpperCase(Locale.ROOT).replaceAll("..(?!$)", "$0:");
        } catch (CertificateEncodingException e) {
            throw new JudgeFault("Cannot read a certificate", e);
        }
    }

    /** In memory, with an empty password. */
    KeyStore asKeyStore() {
        try {
            KeyStore store = KeyStore.getInstance("JKS");
            store.load(null, null);
            store.setKeyEntry("judge", key, new char[0], chain.toArray(X509Certificate[]::new));
            return store;
        } catch (GeneralSecurityException | IOException e) {
            throw new JudgeFault("This Java cannot hold the certificate", e);
        }
    }
}
