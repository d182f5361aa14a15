<?xml version="1.0" encoding="UTF-8"?>
<scenario name="A spoken call that books a visit">
  <send retrans="500"><![CDATA[
    INVITE sip:100@[remote_ip]:[remote_port] SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    From: <sip:[number]@[local_ip]>;tag=[pid]-[call_number]
    To: <sip:100@[remote_ip]>
    Call-ID: [call_id]
    CSeq: 1 INVITE
    Contact: <sip:sipp@[local_ip]:[local_port]>
    Max-Forwards: 70
    Content-Type: application/sdp
    Content-Length: [len]

    v=0
    o=sipp 1 1 IN IP4 [local_ip]
    s=qa
    c=IN IP4 [media_ip]
    t=0 0
    m=audio [media_port] RTP/AVP 0 96
    a=rtpmap:0 PCMU/8000
    a=rtpmap:96 telephone-event/8000
  ]]></send>
  <recv response="100" optional="true"/>
  <recv response="200" rrs="true"/>
  <send><![CDATA[
    ACK [next_url] SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    [last_From:]
    [last_To:]
    Call-ID: [call_id]
    CSeq: 1 ACK
    Max-Forwards: 70
    Content-Length: 0
  ]]></send>

  <pause milliseconds="9500"/> <!-- the opening -->
  <nop><action><exec rtp_stream="details.ulaw,1,0"/></action></nop>
  <pause milliseconds="13000"/> <!-- 4 s of ours, and the read-back -->
  <nop><action><exec rtp_stream="correct.ulaw,1,0"/></action></nop>
  <pause milliseconds="7500"/> <!-- what matters most -->
  <nop><action><exec rtp_stream="need.ulaw,1,0"/></action></nop>
  <pause milliseconds="19000"/> <!-- the pitch -->
  <nop><action><exec rtp_stream="visit.ulaw,1,0"/></action></nop>
  <pause milliseconds="10000"/> <!-- the offer of a time -->
  <nop><action><exec rtp_stream="book.ulaw,1,0"/></action></nop>

  <recv request="BYE" timeout="30000"/>
  <send><![CDATA[
    SIP/2.0 200 OK
    [last_Via:]
    [last_From:]
    [last_To:]
    [last_Call-ID:]
    [last_CSeq:]
    Content-Length: 0
  ]]></send>
</scenario>
