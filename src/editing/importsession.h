#pragma once

#include "core/backgroundjob.h"
#include "formats/draftkeys.h"
#include "storage/library/importplan.h"

namespace hotseat {

/// A file, or what was pasted.
struct ImportSource {
    QString path;
    QByteArray pasted;
    ReadOptions options;
};

/// What an import would bring.
struct ImportPreview {
    ReadResult read;
    QList<KeyableDraft> drafts;
    /// The bank of the library that this same file went into before.
    std::optional<BankRecord> earlier;
    BankKey destination = 0;
    std::optional<ImportPlan> plan; ///< None when nothing could be read.
    bool isUnchangedFile = false;

    /// Reads the source and compares it with the destination, by default the bank that it went into before.
    /// Slow. With no library there is no plan.
    static ImportPreview of(const ImportSource &source, const QString &libraryPath,
                            std::optional<BankKey> destination, const Progress &progress);
};

/// Keeps a preview up to date, in the background, while the user corrects how a file is read.
class ImportSession : public BackgroundJob
{
    Q_OBJECT

public:
    ImportSession(ImportSource source, QString libraryPath, std::optional<BankKey> destination);

    const ImportSource &source() const { return m_source; }
    const ImportPreview &preview() const { return m_preview; }
    void setOptions(const ReadOptions &options);
    /// 0 is a new bank.
    void setDestination(BankKey bank);
    void refresh();

Q_SIGNALS:
    void previewed();

private:
    ImportSource m_source;
    QString m_libraryPath;
    std::optional<BankKey> m_destination;
    ImportPreview m_preview;
};

struct EncodingChoice {
    QString name; ///< For ReadOptions.
    QString description;
};

/// The encodings that teachers' older files come in.
QList<EncodingChoice> encodingChoices();
/// What Windows saves text in for speakers of this language.
QString usualEncoding(const QLocale &locale);

} // namespace hotseat
