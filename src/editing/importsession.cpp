#include "editing/importsession.h"

#include "formats/bankfile.h"
#include "storage/library/library.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

ImportPreview failed(ImportPreview preview, const Error &error)
{
    preview.read.failure = ReadFailure{ReadFailure::Cause::CannotOpen, 0, error.message};
    return preview;
}

} // namespace

ImportPreview ImportPreview::of(const ImportSource &source, const QString &libraryPath,
                                std::optional<BankKey> destination, const Progress &progress)
{
    ImportPreview preview{.read = source.path.isEmpty() ? readBank(source.pasted, source.options, progress)
                                                        : readBankFile(source.path, source.options, progress),
                          .destination = destination.value_or(0)};
    Bank &bank = preview.read.bank;
    preview.drafts = keyableDrafts(bank, source.options.keys);
    if (bank.title.isEmpty() && source.path.isEmpty())
        bank.title = ImportSession::tr("Pasted questions");
    if (preview.read.failure || libraryPath.isEmpty())
        return preview;

    Result<Library> library = Library::open(libraryPath);
    if (!library)
        return failed(preview, library.error());
    const Result<SourceFile> file =
        source.path.isEmpty() ? SourceFile()
                              : SourceFile::of(source.path, preview.read.formatId, source.options.encoding);
    if (!file)
        return failed(preview, file.error());
    const Result<std::optional<BankRecord>> earlier = library->bankFrom(*file);
    if (!earlier)
        return failed(preview, earlier.error());
    preview.earlier = *earlier;
    preview.isUnchangedFile = preview.earlier && preview.earlier->source.hash == file->hash;
    preview.destination = destination.value_or(preview.earlier ? preview.earlier->key : 0);
    const Result<ImportPlan> plan =
        preview.destination == 0 ? ImportPlan(bank, *file)
                                 : ImportPlan::into(*library, preview.destination, bank, *file, progress);
    if (!plan)
        return failed(preview, plan.error());
    preview.plan = *plan;
    return preview;
}

ImportSession::ImportSession(ImportSource source, QString libraryPath, std::optional<BankKey> destination)
    : m_source(std::move(source))
    , m_libraryPath(std::move(libraryPath))
    , m_destination(destination)
{
}

void ImportSession::setOptions(const ReadOptions &options)
{
    m_source.options = options;
    refresh();
}

void ImportSession::setDestination(BankKey bank)
{
    m_destination = bank;
    refresh();
}

void ImportSession::refresh()
{
    ImportSource source = m_source;
    source.options.listsSource = true;
    start([source, path = m_libraryPath, destination = m_destination](
              const Progress &progress) { return ImportPreview::of(source, path, destination, progress); },
          [this](ImportPreview preview) {
              m_preview = std::move(preview);
              Q_EMIT previewed();
          });
}

QList<EncodingChoice> encodingChoices()
{
    const auto western = ImportSession::tr("Western European");
    const auto central = ImportSession::tr("Central European");
    const auto cyrillic = ImportSession::tr("Cyrillic");
    return {{u"windows-1252"_s, western},
            {u"windows-1250"_s, central},
            {u"windows-1251"_s, cyrillic},
            {u"windows-1253"_s, ImportSession::tr("Greek")},
            {u"windows-1254"_s, ImportSession::tr("Turkish")},
            {u"windows-1255"_s, ImportSession::tr("Hebrew")},
            {u"windows-1256"_s, ImportSession::tr("Arabic")},
            {u"windows-1257"_s, ImportSession::tr("Baltic")},
            {u"windows-1258"_s, ImportSession::tr("Vietnamese")},
            {u"windows-874"_s, ImportSession::tr("Thai")},
            {u"Shift_JIS"_s, ImportSession::tr("Japanese")},
            {u"GB18030"_s, ImportSession::tr("Simplified Chinese")},
            {u"Big5"_s, ImportSession::tr("Traditional Chinese")},
            {u"EUC-KR"_s, ImportSession::tr("Korean")},
            {u"macintosh"_s, western},
            {u"IBM850"_s, western},
            {u"ISO-8859-2"_s, central},
            {u"KOI8-R"_s, cyrillic},
            {u"UTF-16LE"_s, ImportSession::tr("Unicode")}};
}

QString usualEncoding(const QLocale &locale)
{
    const std::pair<QStringView, QStringView> languagesByEncoding[] = {
        {u"windows-1250", u"bs cs hr hu pl ro sk sl sq"},
        {u"windows-1251", u"be bg kk ky mk mn ru sr uk"},
        {u"windows-1253", u"el"},
        {u"windows-1254", u"az tr"},
        {u"windows-1255", u"he"},
        {u"windows-1256", u"ar fa ur"},
        {u"windows-1257", u"et lt lv"},
        {u"windows-1258", u"vi"},
        {u"windows-874", u"th"},
        {u"Shift_JIS", u"ja"},
        {u"GB18030", u"zh"},
        {u"EUC-KR", u"ko"}};
    if (locale.script() == QLocale::TraditionalHanScript)
        return u"Big5"_s;
    const QString language = QLocale::languageToCode(locale.language());
    for (const auto &[encoding, languages] : languagesByEncoding) {
        if (languages.split(u' ').contains(QStringView(language)))
            return encoding.toString();
    }
    return u"windows-1252"_s;
}

} // namespace hotseat
