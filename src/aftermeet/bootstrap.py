"""The only place that chooses adapters and wires the services together."""

import datetime as dt
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from pathlib import Path

from aftermeet.hosting import Hosting
from aftermeet.knowledge.embedding import Embedder, LocalEmbedder
from aftermeet.knowledge.reader import local_reader
from aftermeet.knowledge.reading import read_document
from aftermeet.knowledge.vectors import Index, VectorIndex
from aftermeet.models.choice import chat_model, remote_embedder, scan_reader
from aftermeet.providers.mock import MockProvider
from aftermeet.services.access import Access
from aftermeet.services.approval import Approvals
from aftermeet.services.archive import Archive
from aftermeet.services.asking import Asking
from aftermeet.services.background import Background
from aftermeet.services.backup import Backup
from aftermeet.services.briefs import Briefs
from aftermeet.services.campaign_runs import CampaignRuns
from aftermeet.services.campaign_sheets import CampaignSheets, OnlineSheet
from aftermeet.services.campaigns import Campaigns
from aftermeet.services.commitments import Commitments, SimulatedTasks
from aftermeet.services.configuration import Configuration
from aftermeet.services.connections import SIGN_INS, Connections
from aftermeet.services.courier import ProviderFor
from aftermeet.services.doctor import Doctor
from aftermeet.services.editing import Editing
from aftermeet.services.execution import Execution
from aftermeet.services.given import GivenPlans
from aftermeet.services.grounding import BySubject
from aftermeet.services.guidelines import Guidelines
from aftermeet.services.library import Library
from aftermeet.services.live import Live
from aftermeet.services.live_bell import Bell
from aftermeet.services.live_guiding import Guiding
from aftermeet.services.live_routing import Routing
from aftermeet.services.memory import Memory
from aftermeet.services.outcomes import Pace
from aftermeet.services.people import People
from aftermeet.services.policies import Policies
from aftermeet.services.reflection import Reflection
from aftermeet.services.replies import Replies
from aftermeet.services.replies_sending import FollowUps
from aftermeet.services.replies_simulated import SimulatedReplies
from aftermeet.services.rooms import Rooms
from aftermeet.services.scheduling import Scheduling
from aftermeet.services.visitors import Visitors
from aftermeet.services.workflow import EngineFor, Workflow
from aftermeet.settings import Settings, home_folder
from aftermeet.store.attachments import AttachmentStore
from aftermeet.store.audit import AuditTrail
from aftermeet.store.campaigns import CampaignStore
from aftermeet.store.checkpoints import CheckpointFile, Checkpoints
from aftermeet.store.commitments import CommitmentStore
from aftermeet.store.contacts import Contacts
from aftermeet.store.conversations import Conversations
from aftermeet.store.database import Database
from aftermeet.store.guidelines import GuidelineStore
from aftermeet.store.jobs import JobPool, Jobs, Perform
from aftermeet.store.leases import LEASE_SECONDS, Leases
from aftermeet.store.ledger import Ledger
from aftermeet.store.live import LiveStore
from aftermeet.store.live_feed import LiveFeed
from aftermeet.store.memory import MemoryStore
from aftermeet.store.people import PeopleStore
from aftermeet.store.plans import PlanStore
from aftermeet.store.preferences import PreferenceStore
from aftermeet.store.reflections import ReflectionStore
from aftermeet.store.replies import ThreadStore
from aftermeet.store.rooms import RoomStore
from aftermeet.store.rules import RuleStore
from aftermeet.store.sittings import SittingStore
from aftermeet.store.sqlite import SqliteFile
from aftermeet.store.tables import room_leases
from aftermeet.store.tokens import TokenStore
from aftermeet.store.workspace import SimulatedWorkspace
from aftermeet.tracing import tracers
from aftermeet.web.tavily import Tavily
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.meeting.compliance import Checker
from aftermeet_agents.meeting.state import Reasoning
from aftermeet_agents.ports import Mathematics, Provider, Reader, SignIn, WebSearch, Websites
from aftermeet_agents.replies.answering import Helpers


@dataclass(frozen=True)
class _Storage:
    """All that differs between SQLite and PostgreSQL."""

    database: Database
    checkpoints: Checkpoints
    open_jobs: Callable[[Perform], Jobs]
    new_index: Callable[[], Index]


@dataclass(frozen=True)
class Application:
    home: Path
    hosting: Hosting
    access: Access
    archive: Archive
    backup: Backup
    given: GivenPlans
    asking: Asking
    campaigns: Campaigns
    contacts: Contacts
    replies: Replies
    follow_ups: FollowUps
    simulated_replies: SimulatedReplies
    simulated_tasks: SimulatedTasks
    commitments: Commitments
    briefs: Briefs
    policies: Policies
    rooms: Rooms
    memory: Memory
    reflection: Reflection
    live: Live
    visitors: "Visitors[Application]"
    database: Database
    configuration: Configuration
    audit: AuditTrail
    plans: PlanStore
    leases: Leases
    workspace: SimulatedWorkspace
    people: People
    guidelines: Guidelines
    library: Library
    workflow: Workflow
    editing: Editing
    scheduling: Scheduling
    attachments: AttachmentStore
    connections: Connections
    doctor: Doctor
    approvals: Approvals
    execution: Execution
    background: Background
    now: Callable[[], dt.datetime]


def open_application(
    environment: Mapping[str, str] = os.environ,
    *,
    now: Callable[[], dt.datetime] = lambda: dt.datetime.now(dt.UTC),
    engine_for: EngineFor | None = None,
    provider_for: ProviderFor | None = None,
    embedder: Embedder | None = None,
    reader: Reader | None = None,
    lease_seconds: float = LEASE_SECONDS,
    pace: Pace | None = None,
) -> Application:
    """The keyword arguments let tests pass fakes to the real wiring."""
    home, hosting = _home(environment), Hosting.read(environment)
    url = hosting.database_url.get_secret_value() if hosting.database_url else None
    storage = _storage(url or home / "aftermeet.db", home, lease_seconds)
    database = storage.database
    audit = AuditTrail(database)
    configuration = Configuration(PreferenceStore(database, home / "keys.json"), audit, environment)
    settings = configuration.current
    people = People(PeopleStore(database), audit)
    local_embedder = embedder or LocalEmbedder()
    guidelines = Guidelines(
        GuidelineStore(database),
        lambda: _embedder(settings(), local_embedder),
        storage.new_index,
        lambda data, name: read_document(data, name, scan_reader(settings())),
    )
    access = Access(TokenStore(database), hosting, settings, now)
    policies = Policies(RuleStore(database), GuidelineStore(database))
    library = Library(guidelines, people, audit, policies.book)
    engines = engine_for or _engine

    def reader_in_use() -> Reader | None:
        return reader or (None if settings().embedder == "none" else local_reader("against"))

    def checker() -> Checker:
        return Checker.of(policies.book, people.everyone(), reader_in_use())

    def helpers(current: Settings) -> Helpers:
        model = None if current.engine == "builtin" else engines(current.engine, current).model
        return Helpers(guidelines, guidelines.pinpoint, model, _web(current))

    @cache
    def sites() -> Websites:
        from aftermeet.web.sites import PublicSites

        return PublicSites(hosting.private_sites)

    def around(storage: _Storage) -> Application:
        """Plans and all that follows from them go to this database. Settings, people and guidelines are the home's."""
        database = storage.database
        audit, ledger, workspace = AuditTrail(database), Ledger(database), SimulatedWorkspace(database)
        plans, leases = PlanStore(database), Leases(database, lease_seconds)
        providers = provider_for or partial(_provider, home=home, workspace=workspace)
        scheduling = Scheduling(plans, ledger, settings, providers, now)
        execution = Execution(plans, ledger, leases, settings, providers, pace or Pace())
        attachments, contacts, stored = AttachmentStore(database), Contacts(database), CampaignStore(database)
        sheets = CampaignSheets(
            stored, contacts, plans, attachments, partial(_google_sheet, home), settings, hosting.demo
        )
        rooms, sittings, facts = Rooms(RoomStore(database)), SittingStore(database), MemoryStore(database)
        reflection = Reflection(
            sittings=sittings,
            memory=facts,
            store=ReflectionStore(database),
            plans=plans,
            leases=Leases(database, lease_seconds, room_leases),
            embedder=lambda: _embedder(settings(), local_embedder),
            model_for=lambda engine: None if engine == "builtin" else engines(engine, settings()).model,
            settings=settings,
        )
        memory = Memory(
            rooms,
            facts,
            sittings,
            CommitmentStore(database),
            reflection,
            lambda room_id: background.reflect(room_id),
            reader_in_use,
        )
        commitments = Commitments(rooms, memory.commitments, ledger, people, providers, settings, now)
        workflow = Workflow(
            plans=plans,
            leases=leases,
            people=people,
            execution=execution,
            campaigns=CampaignRuns(stored, contacts, plans, sheets, engines, _web, sites, settings),
            retriever=BySubject(guidelines),
            rules=policies.book,
            memory=memory,
            diary=scheduling.diary,
            settings=settings,
            engine_for=engines,
            checkpoints=storage.checkpoints.open,
            tracers=partial(tracers, hosting),
            now=now,
        )
        background: Background = Background(workflow, library, storage.open_jobs)
        given = GivenPlans(plans, guidelines, checker, memory.look_back, scheduling, settings, now)
        asking = Asking(
            conversations=Conversations(database),
            guidelines=guidelines,
            rules=policies,
            plans=plans,
            memory=memory,
            commitments=commitments,
            given=given,
            people=people,
            mathematics=_mathematics,
            engine_for=engines,
            web_for=_web,
            settings=settings,
            tracers=partial(tracers, hosting),
            now=now,
        )
        editing = Editing(plans, people, checker, partial(memory.look_back, prepared=True), scheduling, settings, now)
        approvals = Approvals(plans, settings, now)
        replies = Replies(
            ThreadStore(database), stored, contacts, providers, helpers, background.start, pace or Pace(), settings, now
        )
        return Application(
            home=home,
            hosting=hosting,
            database=database,
            configuration=configuration,
            access=access,
            audit=audit,
            plans=plans,
            archive=Archive(database, plans, audit, storage.checkpoints, background.jobs, sittings, reflection.reflect),
            backup=Backup(database, now),
            leases=leases,
            workspace=workspace,
            people=people,
            guidelines=guidelines,
            library=library,
            workflow=workflow,
            given=given,
            asking=asking,
            policies=policies,
            rooms=rooms,
            memory=memory,
            reflection=reflection,
            live=_live(database, workflow, background, now),
            editing=editing,
            scheduling=scheduling,
            attachments=attachments,
            contacts=contacts,
            replies=replies,
            follow_ups=FollowUps(replies, given, editing, approvals),
            simulated_replies=SimulatedReplies(workspace),
            simulated_tasks=SimulatedTasks(workspace),
            commitments=commitments,
            briefs=Briefs(memory, commitments, settings, now),
            campaigns=Campaigns(stored, contacts, sheets, plans, leases, settings, now),
            connections=Connections(home, partial(_sign_in, home=home), settings, audit, workflow),
            doctor=Doctor(settings, engines, providers, guidelines),
            approvals=approvals,
            execution=execution,
            background=background,
            visitors=visitors,
            now=now,
        )

    visitors = Visitors(
        home / "visitors", lambda folder: around(_storage(folder / "aftermeet.db", folder, lease_seconds)), now
    )
    return around(storage)


def _live(database: Database, workflow: Workflow, background: Background, now: Callable[[], dt.datetime]) -> Live:
    memory, store, bell = workflow.memory, LiveStore(database), Bell()
    routing = Routing(memory.reflection)
    return Live(
        rooms=memory.rooms,
        store=store,
        feed=LiveFeed(database),
        sittings=memory.sittings,
        routing=routing,
        guiding=Guiding(store, memory.reflection, routing, bell),
        bell=bell,
        workflow=workflow,
        analyse=background.analyse,
        now=now,
    )


def _home(environment: Mapping[str, str]) -> Path:
    home = home_folder(environment)
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{home} cannot be used as Aftermeet's folder: {error.strerror}. Set AFTERMEET_HOME.") from error
    return home


def _storage(location: Path | str, folder: Path, lease_seconds: float) -> _Storage:
    database = Database(location)
    if isinstance(database.backend, SqliteFile):
        return _Storage(database, CheckpointFile(folder / "checkpoints.db"), JobPool, VectorIndex)

    from aftermeet.store.postgres.checkpoints import SharedCheckpoints
    from aftermeet.store.postgres.jobs import JobQueue
    from aftermeet.store.postgres.vectors import PgvectorIndex

    server = database.backend
    jobs = partial(JobQueue, database, server, dead_after=lease_seconds)
    return _Storage(database, SharedCheckpoints(server), jobs, partial(PgvectorIndex, database))


def _embedder(settings: Settings, local: Embedder) -> Embedder | None:
    if settings.embedder in {"local", "none"}:
        return local if settings.embedder == "local" else None
    if settings.embedder == "multilingual":
        from aftermeet.knowledge.multilingual import multilingual_embedder

        return multilingual_embedder()
    return remote_embedder(settings)


def _google_sheet(home: Path, settings: Settings, link: str) -> OnlineSheet:
    from aftermeet.providers import google
    from aftermeet.sheets.linked import LinkedSheet

    return LinkedSheet(google.sheet(settings, home, link))


def _mathematics() -> Mathematics:
    from aftermeet.maths import Calculator

    return Calculator()


def _web(settings: Settings) -> WebSearch | None:
    key = settings.tavily_api_key
    return Tavily(key.get_secret_value(), settings.tavily_endpoint, settings.provider_timeout) if key else None


def _engine(name: str, settings: Settings) -> Reasoning:
    from aftermeet_agents.meeting.builtin import BuiltinAnalyst

    if name == "builtin":
        return Reasoning(BuiltinAnalyst())

    from aftermeet_agents.meeting.model_analyst import ModelAnalyst

    model = chat_model(name, settings)
    return Reasoning(ModelAnalyst(model), model, second_opinion=BuiltinAnalyst())


def _provider(name: str, settings: Settings, home: Path, workspace: SimulatedWorkspace) -> Provider:
    if name == "mock":
        return MockProvider(workspace, settings.mock_failure, settings.mock_delay)
    provider: Provider = import_module(f"aftermeet.providers.{name}").provider(settings, home)
    return provider


def _sign_in(name: str, settings: Settings, home: Path) -> SignIn:
    if name not in SIGN_INS:
        raise BadInput(f"There is no sign-in for “{name}”. Name {' or '.join(SIGN_INS)}.")
    sign_in: SignIn = import_module(f"aftermeet.providers.{name}").sign_in(settings, home)
    return sign_in
