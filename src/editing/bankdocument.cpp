#include "editing/bankdocument.h"

#include "editing/transfers.h"
#include "storage/datafolder.h"
#include "storage/library/importplan.h"

#include <QTemporaryDir>

using namespace std::chrono_literals;

namespace hotseat {

namespace {

/// After a change to more questions than this, reading the bank afresh is quicker than following it.
constexpr qsizetype fewQuestions = 40;
/// More than any window shows at once.
constexpr int topOfBank = 200;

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

} // namespace

QList<QuestionKey> touchedBy(const Change &change)
{
    QList<QuestionKey> keys;
    for (const Rewrite &rewrite : change.rewritten)
        keys.append(rewrite.key);
    for (const FieldEdit &edit : change.fields)
        keys.append(edit.key);
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

QList<QuestionKey> addedBy(const Change &opposite)
{
    QList<QuestionKey> keys;
    for (const FieldEdit &edit : opposite.fields) {
        if (edit.field == FieldEdit::Field::Removed)
            keys.append(edit.key);
    }
    return keys;
}

Result<BankDocument::Loaded> BankDocument::read(const Result<BankLocation> &location, QPromise<Loaded> &top)
{
    if (!location)
        return location.error();
    return Library::with(location->libraryPath, [&](Library &library) -> Result<Loaded> {
        const Result<BankRecord> record = library.bank(location->bank);
        if (!record)
            return record.error();
        Result<QList<QuestionSummary>> summaries = library.summaries(location->bank, topOfBank);
        if (summaries && summaries->size() == topOfBank) {
            top.addResult(Loaded{*location, *record, *summaries});
            top.finish();
            summaries = library.summaries(location->bank);
        }
        if (!summaries)
            return summaries.error();
        markDuplicates(*summaries);
        return Loaded{*location, *record, std::move(*summaries)};
    });
}

BankDocument::BankDocument(QString libraryPath)
    : m_libraryPath(std::move(libraryPath))
{
    m_nextRead.setSingleShot(true);
    m_nextRead.setInterval(100ms);
    m_nextRead.callOnTimeout(this, &BankDocument::seeIfReadable);
    connect(&m_top, &QFutureWatcherBase::resultReadyAt, this, &BankDocument::showTop);
    connect(&m_loading, &BackgroundJob::started, this, &BankDocument::loading);
}

template <typename Work>
std::invoke_result_t<Work, Library &> BankDocument::readAtOnce(Work work)
{
    if (m_location.bank == 0)
        return Error();
    Result<Library> library =
        m_library ? *m_library : Library::open(m_location.libraryPath, WhenLocked::Fail);
    if (library)
        m_library = *library;
    auto result = library ? work(*library) : library.error();
    if (!result && isLibraryInUse(result.error()) && !m_nextRead.isActive()) {
        m_nextRead.start();
        Q_EMIT locked();
    }
    return result;
}

void BankDocument::seeIfReadable()
{
    if (readAtOnce([](Library &library) { return library.stamp(); }))
        Q_EMIT readable();
}

void BankDocument::open(const BankSource &source)
{
    reset(source);
    reload();
}

void BankDocument::showTop()
{
    // A bank that is being read again stays listed as it was.
    if (m_location.bank != 0)
        return;
    Q_EMIT aboutToRearrange();
    take(m_top.result());
    m_hasOnlyTop = true;
    Q_EMIT rearranged();
}

void BankDocument::take(Loaded &&loaded)
{
    m_top.setFuture({});
    m_hasOnlyTop = false;
    m_library.reset();
    m_location = loaded.location;
    m_record = loaded.record;
    m_summaries = std::move(loaded.summaries);
    markBrokenFormulas();
}

void BankDocument::reset(const std::optional<BankSource> &source)
{
    m_loading.cancel();
    m_indexing.cancel();
    Q_EMIT aboutToRearrange();
    m_source = source;
    take({});
    m_withBrokenFormula.clear();
    m_index.reset();
    Q_EMIT rearranged();
}

void BankDocument::reload()
{
    if (!m_source)
        return;
    const auto top = std::make_shared<QPromise<Loaded>>();
    top->start();
    m_top.setFuture(top->future());
    m_loading.start(
        [source = *m_source, path = m_libraryPath, top](const Progress &) {
            const bool isBuiltIn = source.kind == BankSource::Kind::BuiltIn;
            return read(isBuiltIn ? copyToScratch(source) : BankLocation{path, source.libraryKey()}, *top);
        },
        [this](Result<Loaded> loaded) {
            if (!loaded && isLibraryInUse(loaded.error())) {
                reload();
                Q_EMIT locked();
                return;
            }
            if (!loaded) {
                close();
                Q_EMIT failed(loaded.error().message);
                return;
            }
            Q_EMIT aboutToRearrange();
            take(std::move(*loaded));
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
            if (!index && isLibraryInUse(index.error())) {
                loadIndex();
                return;
            }
            m_index = index ? *index : SearchIndex();
            Q_EMIT searchable();
            if (!index)
                Q_EMIT failed(index.error().message);
        });
}

void BankDocument::follow(const Change &opposite)
{
    const bool spansBanks =
        std::ranges::count(opposite.fields, FieldEdit::Field::Bank, &FieldEdit::field) > 0;
    if (!m_source || (m_source->libraryKey() != opposite.bank && !spansBanks))
        return;
    if (!isLoaded() || spansBanks || opposite.size() > fewQuestions) {
        reload();
        return;
    }
    m_record = opposite.recordBefore.value_or(m_record);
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
        reload();
}

bool BankDocument::update(QList<QuestionKey> &touched, const QSet<QuestionKey> &removed)
{
    // An index that is still being read may have passed these questions.
    if (!m_index)
        loadIndex();
    QList<quint64> fingerprints;
    for (const QuestionKey key : std::as_const(touched)) {
        const Result<QuestionSummary> summary = readAtOnce([&](Library &library) {
            const MaybeError error = m_index ? m_index->refresh(library, key) : std::nullopt;
            return error ? *error : library.summary(key);
        });
        if (!summary)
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
    markBrokenFormulas();
    return true;
}

void BankDocument::markBrokenFormulas()
{
    if (m_withBrokenFormula.isEmpty())
        return;
    for (QuestionSummary &summary : m_summaries)
        summary.flaws.setFlag(Flaw::BrokenFormula, m_withBrokenFormula.contains(summary.key));
}

void BankDocument::noteFormulas(const QHash<QuestionKey, bool> &areBroken)
{
    QList<QuestionKey> changed;
    for (const auto &[key, isBroken] : areBroken.asKeyValueRange()) {
        const qsizetype index = isBroken == m_withBrokenFormula.contains(key) ? -1 : indexOf(key);
        if (index < 0)
            continue;
        if (!m_withBrokenFormula.remove(key))
            m_withBrokenFormula.insert(key);
        m_summaries[index].flaws.setFlag(Flaw::BrokenFormula, isBroken);
        changed.append(key);
    }
    if (!changed.isEmpty())
        Q_EMIT flawsChanged(changed);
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
    return readAtOnce([key](Library &library) { return library.question(key); });
}

Result<QList<Question>> BankDocument::questions(const QList<QuestionKey> &keys)
{
    return readAtOnce([&keys](Library &library) { return transfers::read(library, keys); });
}

} // namespace hotseat
