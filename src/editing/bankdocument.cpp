#include "editing/bankdocument.h"

#include "storage/datafolder.h"
#include "storage/library/importplan.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// After a change to more questions than this, reading the bank afresh is quicker than following it.
constexpr qsizetype fewQuestions = 40;

struct Loaded {
    BankLocation location;
    BankRecord record;
    QList<QuestionSummary> summaries;
};

/// Marks each playable question that repeats an earlier one. `only` limits that to some fingerprints.
QList<QuestionKey> markDuplicates(QList<QuestionSummary> &summaries, const QList<quint64> *only = nullptr)
{
    QList<QuestionKey> changed;
    QSet<quint64> seen;
    seen.reserve(only ? only->size() : summaries.size());
    for (QuestionSummary &summary : summaries) {
        if ((only && std::ranges::find(*only, summary.fingerprint) == only->end())
            || summary.flaws.testFlag(Flaw::Draft))
            continue;
        const qsizetype before = seen.size();
        seen.insert(summary.fingerprint);
        if (summary.flaws.testFlag(Flaw::Duplicate) != (seen.size() == before)) {
            summary.flaws ^= Flaw::Duplicate;
            changed.append(summary.key);
        }
    }
    return changed;
}

Result<BankLocation> copyToScratch(const BankSource &builtIn)
{
    const auto scratch = std::make_shared<QTemporaryDir>();
    if (!scratch->isValid())
        return Error{scratch->errorString()};
    const DataFolder folder(scratch->path());
    const Change change = ImportPlan(builtIn.load(folder, {}).bank, {}).change();
    const Result<Change> opposite =
        Library::with(Library::pathIn(folder), [&](Library &library) { return library.apply(change); });
    if (!opposite)
        return opposite.error();
    return BankLocation{Library::pathIn(folder), opposite->bank, scratch};
}

Result<Loaded> read(const Result<BankLocation> &location)
{
    if (!location)
        return location.error();
    return Library::with(location->libraryPath, [&](Library &library) -> Result<Loaded> {
        const Result<BankRecord> record = library.bank(location->bank);
        if (!record)
            return record.error();
        Result<QList<QuestionSummary>> summaries = library.summaries(location->bank);
        if (!summaries)
            return summaries.error();
        markDuplicates(*summaries);
        return Loaded{*location, *record, std::move(*summaries)};
    });
}

} // namespace

QList<QuestionKey> touchedBy(const Change &change)
{
    QList<QuestionKey> keys;
    for (const QuestionRecord &record : change.rewritten)
        keys.append(record.key);
    for (const FieldEdit &edit : change.fields)
        keys.append(edit.key);
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

BankDocument::BankDocument(QString libraryPath)
    : m_libraryPath(std::move(libraryPath))
{
}

void BankDocument::open(const BankSource &source)
{
    reset(source);
    load();
}

void BankDocument::reset(const std::optional<BankSource> &source)
{
    m_loading.cancel();
    m_indexing.cancel();
    Q_EMIT aboutToRearrange();
    m_source = source;
    m_library.reset();
    m_location = {};
    m_record = {};
    m_summaries.clear();
    m_index.reset();
    Q_EMIT rearranged();
}

void BankDocument::load()
{
    m_loading.start(
        [source = *m_source, path = m_libraryPath](const Progress &) {
            const bool isBuiltIn = source.kind == BankSource::Kind::BuiltIn;
            return read(isBuiltIn ? copyToScratch(source) : BankLocation{path, source.libraryKey()});
        },
        [this](Result<Loaded> loaded) {
            const Result<Library> library =
                loaded ? Library::open(loaded->location.libraryPath) : loaded.error();
            if (!library) {
                close();
                Q_EMIT failed(library.error().message);
                return;
            }
            Q_EMIT aboutToRearrange();
            m_library = *library;
            m_location = loaded->location;
            m_record = loaded->record;
            m_summaries = std::move(loaded->summaries);
            loadIndex();
            Q_EMIT rearranged();
        });
}

void BankDocument::loadIndex()
{
    m_index.reset();
    m_indexing.start(
        [where = m_location](const Progress &progress) {
            return Library::with(where.libraryPath, [&](Library &library) {
                return SearchIndex::read(library, where.bank, progress);
            });
        },
        [this](const Result<SearchIndex> &index) {
            m_index = index ? *index : SearchIndex();
            Q_EMIT searchable();
            if (!index)
                Q_EMIT failed(index.error().message);
        });
}

void BankDocument::follow(const Change &opposite)
{
    if (!m_source || m_source->libraryKey() != opposite.bank)
        return;
    if (!isLoaded() || opposite.size() > fewQuestions) {
        load();
        return;
    }
    if (opposite.record) {
        if (const Result<BankRecord> record = m_library->bank(opposite.bank))
            m_record = *record;
    }
    QSet<QuestionKey> removed;
    bool rearranges = false;
    for (const FieldEdit &edit : opposite.fields) {
        const bool isRemoval = edit.field == FieldEdit::Field::Removed;
        rearranges |= isRemoval || edit.field == FieldEdit::Field::Position;
        if (isRemoval && !edit.value.toBool())
            removed.insert(edit.key);
    }
    if (rearranges)
        Q_EMIT aboutToRearrange();
    QList<QuestionKey> touched = touchedBy(opposite);
    const bool isUpToDate = update(touched, removed);
    if (rearranges)
        Q_EMIT rearranged();
    else
        Q_EMIT edited(touched);
    if (!isUpToDate)
        load();
}

bool BankDocument::update(QList<QuestionKey> &touched, const QSet<QuestionKey> &removed)
{
    // An index that is still being read may have passed these questions.
    if (!m_index)
        loadIndex();
    QList<quint64> fingerprints;
    for (const QuestionKey key : std::as_const(touched)) {
        const Result<QuestionSummary> summary = m_library->summary(key);
        if (!summary || (m_index && m_index->refresh(*m_library, key)))
            return false;
        fingerprints.append(summary->fingerprint);
        if (const qsizetype index = indexOf(key); index >= 0) {
            fingerprints.append(m_summaries[index].fingerprint);
            if (!removed.contains(key) && m_summaries[index].position == summary->position) {
                m_summaries[index] = *summary;
                continue;
            }
            m_summaries.removeAt(index);
        }
        if (!removed.contains(key)) {
            const auto place =
                std::ranges::upper_bound(m_summaries, summary->position, {}, &QuestionSummary::position);
            m_summaries.insert(place, *summary);
        }
    }
    touched += markDuplicates(m_summaries, &fingerprints);
    return true;
}

qsizetype BankDocument::indexOf(QuestionKey key) const
{
    const auto found = std::ranges::find(m_summaries, key, &QuestionSummary::key);
    return found == m_summaries.end() ? -1 : found - m_summaries.begin();
}

QStringList BankDocument::categories() const
{
    QSet<QString> distinct;
    const QString *previous = nullptr;
    for (const QuestionSummary &summary : m_summaries) {
        if (!summary.category.isEmpty() && (!previous || *previous != summary.category))
            distinct.insert(*(previous = &summary.category));
    }
    QStringList categories = distinct.values();
    categories.sort(Qt::CaseInsensitive);
    return categories;
}

Result<Question> BankDocument::question(QuestionKey key)
{
    return m_library ? m_library->question(key) : Error();
}

Result<Question> BankDocument::questionText(QuestionKey key)
{
    return m_library ? m_library->questionText(key) : Error();
}

} // namespace hotseat
